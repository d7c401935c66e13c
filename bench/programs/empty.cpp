// The yardstick for whole-process times.
int main() { return 0; }
