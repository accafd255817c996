"""TseuQuesT in the balance lab."""
