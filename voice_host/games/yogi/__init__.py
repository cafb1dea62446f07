"""Yogi Guru: every card is one more pose to hold, and the last player still holding wins."""
