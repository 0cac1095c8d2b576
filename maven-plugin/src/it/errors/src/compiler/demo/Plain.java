package demo;

class Plain {
    int count = 1.5;
}
