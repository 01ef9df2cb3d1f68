"""The view of each feature, at the same path here as its rules have in features/."""
