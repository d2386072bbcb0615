"""What both games share: seats, the lobby, turn order and deadlines."""
