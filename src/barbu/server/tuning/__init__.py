"""Where the defaults of Python and asyncio would stall a busy node."""
