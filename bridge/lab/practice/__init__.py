"""Deals made to order: by conditions on the hands, by auction, or for one rule."""

from bridge.lab.practice.requests import Practice, deal_for_rule, practice_deals

__all__ = ["Practice", "deal_for_rule", "practice_deals"]
