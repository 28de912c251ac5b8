"""Boards, their buttons' ids, and the options that commands share."""
