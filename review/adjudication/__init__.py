"""The adjudicator's screen: a browser component that lists differences, and its routes."""
