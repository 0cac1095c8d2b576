package demo;

class Doomed {}
