"""TseuQuesT: its board, rules and screens. No Django."""
