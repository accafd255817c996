"""What can be done to a campaign, a module for each subject."""
