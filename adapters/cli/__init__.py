"""The sumhill program, which wires everything together."""
