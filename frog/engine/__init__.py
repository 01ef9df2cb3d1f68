"""The loop, the scene stack, input, audio, drawing and widgets. It knows nothing of frogs."""
