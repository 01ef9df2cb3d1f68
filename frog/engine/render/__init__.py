"""Drawing with OpenGL: the atlas, the layers and the canvas."""
