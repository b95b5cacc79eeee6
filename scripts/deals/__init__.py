"""Makes the lists of winnable deals in web/src/deals. See docs/deals.md."""
