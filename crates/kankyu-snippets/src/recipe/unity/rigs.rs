//! What each recipe's values move in a Unity scene.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    /// On a canvas, and playing on while the game is paused.
    Menu,
    /// On a canvas, in the game's time.
    Hud,
    /// In the scene, where pixels become units.
    World,
}

/// The parts of a component, as C#. Any can be empty.
pub(super) struct Rig {
    pub key: &'static str,
    /// Where the component goes.
    pub setup: &'static str,
    pub space: Space,
    /// Whether the recipe's opacity goes to a `CanvasGroup` on the same object.
    pub fades: bool,
    pub fields: &'static str,
    /// Its public methods, unless they only pass the recipe's commands on.
    pub commands: Option<&'static str>,
    /// What it does before its first frame. `Awake` would be too early to note a place, as it runs
    /// inside `Instantiate`, before the caller has placed the object.
    pub start: &'static str,
    /// The message in which it plays a frame.
    pub frame: &'static str,
    /// What it does in a frame before the recipe moves on, and after.
    pub before: &'static str,
    pub apply: &'static str,
}

const MENU: Rig = Rig {
    key: "",
    setup: "",
    space: Space::Menu,
    fades: false,
    fields: "",
    commands: None,
    start: "",
    frame: "Update",
    before: "",
    apply: "",
};

const WORLD: Rig = Rig {
    space: Space::World,
    ..MENU
};

/// A part of a canvas that fades, and moves from wherever it was last put, as it may be reused.
const PLACED: Rig = Rig {
    fades: true,
    fields: "private RectTransform rect;\nprivate Vector2 home, shown;",
    start: "rect = (RectTransform)transform;",
    before: "// Wherever something else has put it is its new home.
if (rect.anchoredPosition != shown) home = rect.anchoredPosition;",
    ..MENU
};

pub(super) static RIGS: [Rig; 12] = [
    Rig {
        key: "dialog-pop",
        setup: "Put it on the dialog's panel.",
        fades: true,
        apply: "transform.localScale = Vector3.one * motion.Scale;
group.blocksRaycasts = motion.Opacity > 0.5f;",
        ..MENU
    },
    Rig {
        key: "button-punch",
        setup: "Put it on the button, and have On Click call Press.",
        apply: "transform.localScale = Vector3.one * motion.Scale;",
        ..MENU
    },
    Rig {
        key: "toast",
        setup: "Put it on the toast, placed where it shows.",
        apply: "float below = motion.Distance - motion.Rise;
rect.anchoredPosition = home - Vector2.up * below;
shown = rect.anchoredPosition;
group.blocksRaycasts = motion.Opacity > 0.5f;",
        ..PLACED
    },
    Rig {
        key: "staggered-list",
        setup: "Give it each row's content, which no layout group may move.",
        fields: "/// <summary>The rows, from first to last.</summary>
public CanvasGroup[] items;",
        before: "motion.Count = items.Length;",
        apply: "for (int i = 0; i < items.Length; i++)
{
    var rect = (RectTransform)items[i].transform;
    rect.anchoredPosition = Vector2.right * motion.Slide(i);
    items[i].alpha = motion.Opacity(i);
}",
        ..MENU
    },
    Rig {
        key: "coin-to-score",
        setup: "Put it on the coin. The score must be in world space too.",
        fields: "/// <summary>What the coin flies to.</summary>
public Transform score;
private Vector3 from;",
        commands: Some(
            "/// <summary>Sends the coin off from where it is.</summary>
public void Collect()
{
    from = transform.position;
    motion.Start();
}",
        ),
        before: "if (motion.IsResting) return;",
        apply: "var path = Vector3.LerpUnclamped(from, score.position, motion.Progress);
transform.position = path + Vector3.up * (motion.Lift / pixelsPerUnit);
transform.localScale = Vector3.one * motion.Scale;
score.localScale = Vector3.one * motion.ScoreScale;",
        ..WORLD
    },
    Rig {
        key: "screen-shake",
        setup: "Put it on a camera whose parent does the moving and turning.",
        fields: "private Vector3 home;",
        start: "home = transform.localPosition;",
        apply: "var offset = new Vector3(motion.X, motion.Y) / pixelsPerUnit;
transform.localPosition = home + offset;
transform.localRotation = Quaternion.Euler(0f, 0f, motion.Roll);",
        ..WORLD
    },
    Rig {
        key: "camera-follow",
        setup: "Put it on a 2D camera, and give it a target.",
        fields: "/// <summary>What it follows.</summary>
public Transform target;",
        commands: Some(""),
        start: "Vector3 start = transform.position * pixelsPerUnit;
motion.Place(start.x, start.y);",
        frame: "LateUpdate",
        before: "Vector3 aim = target.position * pixelsPerUnit;\nmotion.Follow(aim.x, aim.y);",
        apply: "float x = motion.X / pixelsPerUnit, y = motion.Y / pixelsPerUnit;
transform.position = new Vector3(x, y, transform.position.z);",
        ..WORLD
    },
    Rig {
        key: "jump",
        setup: "Put it on a sprite whose pivot is at its feet.",
        fields: "private Vector3 from, to;",
        commands: Some(
            "/// <summary>Does nothing until the last jump has touched down.</summary>
public void JumpTo(Vector3 landing)
{
    if (motion.AirShare < 1f) return;
    from = transform.position;
    to = landing;
    motion.Start();
}",
        ),
        before: "if (motion.IsResting) return;",
        apply: "var ground = Vector3.LerpUnclamped(from, to, motion.Progress);
transform.position = ground + Vector3.up * (motion.Lift / pixelsPerUnit);
transform.localScale = new Vector3(motion.ScaleX, motion.ScaleY, 1f);",
        ..WORLD
    },
    Rig {
        key: "health-bar",
        setup: "Give it two images of the type Filled, with the chunk behind.",
        space: Space::Hud,
        fields: "/// <summary>Shows the health that is left.</summary>
public Image fill;
/// <summary>Shows what was just lost.</summary>
public Image chunk;",
        apply: "fill.fillAmount = motion.Fill;\nchunk.fillAmount = motion.Chunk;",
        ..MENU
    },
    Rig {
        key: "damage-number",
        setup: "Put it on a text. Spawn that where the hit landed, and call Play.",
        space: Space::Hud,
        apply: "rect.anchoredPosition = home + Vector2.up * motion.Rise;
shown = rect.anchoredPosition;
rect.localScale = Vector3.one * motion.Scale;",
        ..PLACED
    },
    Rig {
        key: "idle-bob",
        setup: "Put it on the sprite. The shadow, if any, is its sibling.",
        fields: "/// <summary>It shrinks as the sprite rises.</summary>
public Transform shadow;
private float lifted;",
        apply: "// It adds only the change, so other scripts can move the sprite too.
float lift = motion.Lift / pixelsPerUnit;
transform.localPosition += Vector3.up * (lift - lifted);
lifted = lift;
if (shadow != null) shadow.localScale = Vector3.one * motion.Shadow;",
        ..WORLD
    },
    Rig {
        key: "click-to-move",
        setup: "Put it on a 2D character, and call MoveTo with a point in the world.",
        commands: Some(
            "/// <summary>Sets off from where it is, even in mid-move.</summary>
public void MoveTo(Vector2 point)
{
    if (motion.IsResting)
    {
        Vector2 here = transform.position;
        if (here == point) return;
        motion.Place(here.x * pixelsPerUnit, here.y * pixelsPerUnit);
    }
    motion.MoveTo(point.x * pixelsPerUnit, point.y * pixelsPerUnit);
}",
        ),
        before: "if (motion.IsResting) return;",
        apply: "float x = motion.X / pixelsPerUnit, y = motion.Y / pixelsPerUnit;
transform.position = new Vector3(x, y, transform.position.z);",
        ..WORLD
    },
];
