"""The server's routes, a module for each page. They are plain functions, so each request has a thread of its own."""
