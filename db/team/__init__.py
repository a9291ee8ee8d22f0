"""What an owner does with a team's documents."""
