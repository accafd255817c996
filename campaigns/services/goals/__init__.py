"""What a campaign keeps of its adventures' goals: endings, rewards and variables."""
