//! Plain data structures that need neither DOS nor an allocator.
