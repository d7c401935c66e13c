title: "Best run"
timeLimitMs: 1000
memoryLimitMb: 128
