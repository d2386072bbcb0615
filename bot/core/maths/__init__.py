"""Reading what people type, and exact arithmetic."""
