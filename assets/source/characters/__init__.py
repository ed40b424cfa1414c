"""The lamplighter, the islanders and the animals. Every model faces +x, with its right side at +y."""
