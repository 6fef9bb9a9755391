"""What the editor does with a draft system."""
