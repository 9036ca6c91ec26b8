"""Intent: from a message to what it asks for, in Chinese, English or both, without a model."""
