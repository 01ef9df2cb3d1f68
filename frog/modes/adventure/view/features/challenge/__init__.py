"""Challenge in the window."""

from frog.modes.adventure.view.features.challenge.feature import ChallengeView

VIEW = ChallengeView
