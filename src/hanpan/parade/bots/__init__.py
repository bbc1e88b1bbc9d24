"""The Parade bots and the kernel that they search with."""
