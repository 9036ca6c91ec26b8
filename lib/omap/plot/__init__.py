"""Drawing. A plot function takes its axes first, draws, and returns nothing."""
