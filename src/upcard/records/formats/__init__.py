"""Other programs' formats for a deal. Each makes a record of it, which the engine then checks."""
