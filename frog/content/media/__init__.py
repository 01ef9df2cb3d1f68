"""An author's own pictures and music. They come from strangers, so each is checked before it is decoded."""
