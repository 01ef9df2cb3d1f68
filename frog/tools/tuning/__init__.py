"""Bots find the speed, goal and par that give a level a difficulty."""
