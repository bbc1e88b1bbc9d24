"""The Parade bots and the kernel that they think with."""
