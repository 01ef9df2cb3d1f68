"""The shaders: the board, rolling balls, sprites, and images in bulk."""

from pyglet.graphics.shader import Shader, ShaderProgram

DRAG = 4.0  # The rate at which a particle slows down.

_PROJECTION = """#version 330 core
const vec2 BOARD = vec2(1280.0, 720.0);

// Cheaper than pyglet's two matrices, which a software renderer multiplies out for every vertex.
vec4 projected(vec2 place) {
    // The board is the middle half of the viewport: see viewport.py.
    return vec4(place * vec2(1.0, -1.0) / BOARD + vec2(-0.5, 0.5), 0.0, 1.0);
}
"""

# A quad has one size all over, so its mipmap is chosen here and not at every pixel, which saves a software
# renderer a fifth of its work. atlas.py lays the mipmaps out.
_MIPMAP = """
uniform float pixels_per_unit;

float mipmap_for(float texels_per_pixel) {
    return clamp(ceil(log2(texels_per_pixel) - 0.5), 0.0, 3.0);
}

float mipmap_for(vec2 scale) {
    return mipmap_for(1.0 / max(0.01, min(abs(scale.x), abs(scale.y)) * pixels_per_unit));
}

vec2 in_mipmap(vec2 texel, float level) {
    float size = exp2(-level);
    return level > 0.0 ? texel * size + vec2(1.0 - 2.0 * size, 2.0 / 3.0) : texel;
}

vec2 turned(vec2 offset, float angle) {
    return offset * cos(angle) + vec2(-offset.y, offset.x) * sin(angle);
}
"""

_BOARD_VERTEX = """
in vec3 position, translate, tex_coords;
in vec2 scale;
out vec2 texel;

void main() {
    texel = tex_coords.xy;
    gl_Position = projected(translate.xy + position.xy * scale);
}
"""

# Mesa's software renderer has a fast path for a shader that does nothing but look up a texel.
# Leave its alpha as it is: setting it takes another path, where Mesa 22 swaps red and blue.
_BOARD_FRAGMENT = """#version 330 core
in vec2 texel;
uniform sampler2D sprite_texture;
out vec4 final_color;

void main() {
    final_color = texture(sprite_texture, texel);
}
"""

# A Sprite has a fixed set of attributes, so a ball gives some of them meanings of its own:
# translate.z is how far it has rolled, and colors is (elevation, brightness, flash, opacity).
# For a skin that is a finished picture (see skin.py), translate.z is 2 plus how far its hues have turned,
# and rotation tilts it.
# The locations are fixed so that one vertex array serves both of its programs.
_BALL_VERTEX = """
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 translate;
layout(location = 2) in vec3 tex_coords;
layout(location = 3) in vec2 scale;
layout(location = 4) in float rotation;
layout(location = 5) in vec4 colors;
uniform vec2 skin_half;
uniform sampler2D sprite_texture;
out vec2 offset, on_board;
flat out vec2 skin, skin_reach, heading;
flat out vec3 plain;
flat out vec4 look;
flat out float roll, pixels;

const float MARGIN = 1.2;  // Clearance for the shadow, and the span of a picture.

void main() {
    bool is_picture = translate.z > 1.5;
    vec2 corner = sign(position.xy);
    float radius = abs(position.x) * scale.x;
    offset = corner * mix(vec2(is_picture ? MARGIN : 1.05), vec2(MARGIN), step(0.0, corner));
    heading = vec2(cos(radians(rotation)), -sin(radians(rotation)));
    vec2 tilted = is_picture ? offset.x * heading + offset.y * vec2(-heading.y, heading.x) : offset;
    vec2 place = translate.xy + tilted * radius;
    on_board = place / BOARD;
    vec2 middle = tex_coords.xy - corner * skin_half;
    plain = textureLod(sprite_texture, middle + 0.9 * skin_half, 0.0).rgb;
    look = colors;
    roll = translate.z - 0.085 * sin(6.2832 * translate.z);  // It lingers while a symbol faces up.
    pixels = max(radius * pixels_per_unit, 0.5);
    float texels_per_pixel = abs(position.x) / pixels;
    if (is_picture) {
        // It has no plain color, so that carries the weights of a turn round the color wheel.
        plain = (1.0 + 2.0 * cos(6.2832 * (translate.z + vec3(0.0, 1.0, 2.0) / 3.0))) / 3.0;
        roll = 2.0;
        texels_per_pixel *= 0.6156;  // Its texels are wider, and its outline should stay crisp.
    }
    float level = mipmap_for(texels_per_pixel);
    skin = in_mipmap(middle, level);
    skin_reach = skin_half * exp2(-level);
    gl_Position = projected(place);
}
"""

_BALL_FRAGMENT = """
in vec2 offset, on_board;
flat in vec2 skin, skin_reach, heading;
flat in vec3 plain;
flat in vec4 look;
flat in float roll, pixels;
uniform sampler2D sprite_texture, covers;
out vec4 final_color;

const vec3 LIGHT = vec3(-0.45, -0.56, 0.70);
const float PICTURE_SPAN = 1.2;
const float SYMBOLS_APART = 1.8;  // Across a ball that is 2 wide, so one is always in view.

void main() {
    float from_center = length(offset);
    vec3 normal = vec3(offset, sqrt(max(0.0, 1.0 - dot(offset, offset))));

    // The skin is wrapped more gently than on a true sphere, which keeps a symbol readable near the rim.
    vec2 unwrapped = offset * 1.55 / (0.72 + 0.62 * normal.z);
    float along = dot(unwrapped, heading) / SYMBOLS_APART - roll;
    float nearest = roll + floor(along + 0.5);
    unwrapped -= heading * nearest * SYMBOLS_APART;
    bool is_picture = roll > 1.5;
    vec2 spot = is_picture ? offset / PICTURE_SPAN : clamp(unwrapped, -0.9, 0.9);
    vec4 texel = texture(sprite_texture, skin + spot * skin_reach);
    vec3 paint = mix(texel.rgb, plain, smoothstep(0.62, 0.88, abs(nearest)));  // No slivers at the rim.

    float facing = dot(normal, LIGHT);
    float rim = 1.0 - normal.z;
    // Shade deepens the color, where plain darkening would turn yellow to mud.
    vec3 shaded = paint * mix(vec3(0.56, 0.44, 0.46), paint * 0.62, 0.35);
    vec3 color = mix(shaded, paint * 1.06 + 0.03, smoothstep(-0.15, 0.85, facing));
    color += (paint * 0.5 + 0.1) * smoothstep(0.45, 0.95, dot(offset, vec2(0.55, 0.83))) * normal.z * 1.3;
    color *= 1.0 - 0.62 * rim * rim * rim;

    vec2 gleam = mat2(0.78, 0.63, -0.63, 0.78) * (offset - vec2(-0.42, -0.52)) * vec2(3.9, 7.0);
    float shine = 0.92 - 0.92 * smoothstep(0.45, 1.0, dot(gleam, gleam));
    shine += 0.2 * smoothstep(0.72, 1.0, facing);

    float body = clamp((1.0 - from_center) * pixels + 0.5, 0.0, 1.0);
    float shadow = 0.45 - 0.45 * smoothstep(0.8, 1.06, length(offset - vec2(0.1, 0.14)));
    if (is_picture) {
        color = texel.rgb * plain.x + texel.gbr * plain.y + texel.brg * plain.z;
        shine = 0.0;
        body = 1.0;
    }
    float alpha = is_picture ? texel.a : max(body, shadow);
    color = mix(color, vec3(is_picture ? alpha * alpha : 1.0), min(1.0, shine + look.b));

    vec3 cover = HAS_COVERS ? texture(covers, on_board).rgb : vec3(0.0);
    cover *= step(look.r + 0.002, cover.r);
    final_color = vec4(color * (body * look.g * (1.0 - cover.b)), alpha) * (look.a * (1.0 - cover.g));
}
"""

_SPRITE_VERTEX = """
in vec3 position, translate, tex_coords;
in vec2 scale;
in float rotation;
in vec4 colors;
out vec2 texel;
flat out vec4 tint;

void main() {
    texel = in_mipmap(tex_coords.xy, mipmap_for(scale));
    tint = colors;
    gl_Position = projected(translate.xy + turned(position.xy * scale, -radians(rotation)));
}
"""

# quads.py explains the attributes. A still image is a particle that has no motion and never ages.
_IMAGE_VERTEX = f"""
in vec4 corner, pose, colors, motion, life;
out vec2 texel;
flat out vec4 tint;

void main() {{
    float angle = life.x, age = life.y, ageing = life.z, shrinking = life.w;
    float left = max(0.0, 1.0 - age * ageing);
    float coasted = (1.0 - exp(-{DRAG} * age)) / {DRAG};
    vec2 place = pose.xy + motion.xy * coasted + vec2(0.0, motion.z * (age - coasted) / {DRAG});
    vec2 scale = left > 0.0 ? pose.zw + shrinking * left * left : vec2(0.0);
    texel = in_mipmap(corner.zw, mipmap_for(scale));
    tint = colors * min(1.0, 1.8 * left);
    gl_Position = projected(place + turned(corner.xy * scale, angle + motion.w * age));
}}
"""

_IMAGE_FRAGMENT = """#version 330 core
in vec2 texel;
flat in vec4 tint;
uniform sampler2D sprite_texture;
out vec4 final_color;

void main() {
    final_color = texture(sprite_texture, texel) * tint;
}
"""


def board_program() -> ShaderProgram:
    return _program(_BOARD_VERTEX, _BOARD_FRAGMENT)


def ball_program(has_covers: bool) -> ShaderProgram:
    """Looking for covers is a fifth of a software renderer's work on a ball, and most boards have none."""
    heading = f"#version 330 core\nconst bool HAS_COVERS = {str(has_covers).lower()};"
    return _program(_MIPMAP + _BALL_VERTEX, heading + _BALL_FRAGMENT)


def sprite_program() -> ShaderProgram:
    return _program(_MIPMAP + _SPRITE_VERTEX, _IMAGE_FRAGMENT)


def image_program() -> ShaderProgram:
    return _program(_MIPMAP + _IMAGE_VERTEX, _IMAGE_FRAGMENT)


def _program(vertex: str, fragment: str) -> ShaderProgram:
    return ShaderProgram(Shader(_PROJECTION + vertex, "vertex"), Shader(fragment, "fragment"))
