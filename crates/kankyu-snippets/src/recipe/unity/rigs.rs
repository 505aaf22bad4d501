//! What each recipe's values move in a Unity scene.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    /// On a canvas, and playing on while the game is paused.
    Menu,
    /// On a canvas, or moving by no distance, in the game's time.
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
    /// The seconds of a frame, where they are not those of its space.
    pub delta: Option<&'static str>,
    pub interfaces: &'static [&'static str],
    /// Whether it declares and invokes its events itself.
    pub reports_events: bool,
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
    delta: None,
    interfaces: &[],
    reports_events: false,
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

pub(super) static RIGS: [Rig; 20] = [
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
    Rig {
        key: "turn-to-face",
        setup: "Put it on a 2D sprite that points right. Give it a target, or call Face.",
        space: Space::Hud,
        fields: "/// <summary>What it keeps facing, if anything.</summary>
public Transform target;
private bool isPlaced;",
        commands: Some(
            "/// <summary>Turns to an angle, anticlockwise from the right.</summary>
public void Face(float degrees)
{
    PlaceOnce();
    motion.Face(degrees);
}

private void PlaceOnce()
{
    if (!isPlaced) motion.Place(transform.rotation.eulerAngles.z);
    isPlaced = true;
}",
        ),
        start: "PlaceOnce();",
        before: "if (target != null)
{
    Vector3 direction = target.position - transform.position;
    motion.FaceTowards(direction.x, direction.y);
}",
        apply: "transform.rotation = Quaternion.Euler(0f, 0f, motion.Heading);",
        ..MENU
    },
    Rig {
        key: "drag-and-throw",
        setup: "Put it on an image on a canvas, placed in the lower left slot.",
        interfaces: &["IPointerDownHandler", "IDragHandler", "IPointerUpHandler"],
        fields: "/// <summary>How many slots there are across, and up.</summary>
public int columns = 5, rows = 2;
private Vector3 home;",
        commands: Some(
            "/// <summary>Unity calls it as the image is pressed.</summary>
public void OnPointerDown(PointerEventData pointer)
{
    Vector2 point = InParent(pointer);
    motion.Grab(point.x, point.y);
}

/// <summary>Unity calls it as the pointer moves.</summary>
public void OnDrag(PointerEventData pointer)
{
    Vector2 point = InParent(pointer);
    motion.Drag(point.x, point.y);
}

/// <summary>Unity calls it as the pointer lets go.</summary>
public void OnPointerUp(PointerEventData pointer) => motion.Release();

private Vector2 InParent(PointerEventData pointer)
{
    RectTransformUtility.ScreenPointToLocalPointInRectangle(
        (RectTransform)transform.parent, pointer.position,
        pointer.pressEventCamera, out Vector2 point);
    return point;
}",
        ),
        start: "home = transform.localPosition;",
        before: "motion.SetGrid(columns, rows);",
        apply: "transform.localPosition = home + new Vector3(motion.X, motion.Y);
transform.localRotation = Quaternion.Euler(0f, 0f, -motion.Roll);",
        ..MENU
    },
    Rig {
        key: "hit-reaction",
        setup: "Put it on the victim, and call Hit. It sets Time.timeScale during a stop.",
        delta: Some("Time.unscaledDeltaTime"),
        fields: "/// <summary>What flashes.</summary>
public SpriteRenderer sprite;
/// <summary>The sprite's tint at rest, and in a flash.</summary>
public Color tint = Color.white, flashTint = Color.red;
private Vector3 pushed;
private bool isStopping;
// Of several victims, the first stops the game and the last starts it again.
private static int stoppers;
private static float usualTimeScale;
// It is not quite 0, so that a pause which begins during a stop can be told from it.
private const float Stopped = 0.000001f;",
        commands: Some(
            "/// <summary>Knocks it along a direction of any length.</summary>
public void Hit(Vector2 direction) => motion.Hit(direction.x, direction.y);

private void SetStopping(bool stops)
{
    if (stops == isStopping) return;
    isStopping = stops;
    if (stoppers == 0)
    {
        usualTimeScale = Time.timeScale;
        if (usualTimeScale > 0f) Time.timeScale = Stopped;
    }
    stoppers += stops ? 1 : -1;
    if (stoppers == 0 && Time.timeScale == Stopped)
        Time.timeScale = usualTimeScale;
}

// A victim that dies in a stop must not leave the game frozen.
private void OnDisable() => SetStopping(false);",
        ),
        apply: "SetStopping(motion.TimeScale == 0f);
// It adds only the change, so other scripts can move the victim too.
var push = new Vector3(motion.X, motion.Y) / pixelsPerUnit;
transform.position += push - pushed;
pushed = push;
sprite.color = Color.Lerp(tint, flashTint, motion.Flash);",
        ..WORLD
    },
    Rig {
        key: "count-up",
        setup: "Put it on the score, and give it the text to write to.",
        space: Space::Hud,
        fields: "/// <summary>Shows the number.</summary>
public TMP_Text label;
private float shown = float.NaN;",
        apply: "// A new string is made only when the number changes.
if (motion.Number != shown) label.text = ((long)motion.Number).ToString();
shown = motion.Number;
transform.localScale = Vector3.one * motion.Scale;",
        ..MENU
    },
    Rig {
        key: "card-flip",
        setup: "Put it on a card on a canvas, with each side as a child.",
        space: Space::Hud,
        fields: "/// <summary>Its sides. One is active at a time.</summary>
public GameObject face, back;
private float lifted;",
        apply: "// It adds only the change, so other scripts can move the card too.
transform.localPosition += Vector3.up * (motion.Lift - lifted);
lifted = motion.Lift;
transform.localScale = new Vector3(motion.ScaleX, 1f, 1f) * motion.Scale;
face.SetActive(motion.IsFaceUp);
back.SetActive(!motion.IsFaceUp);",
        ..MENU
    },
    Rig {
        key: "deal-cards",
        setup: "Put it on the deck. Give it the cards, and a place for each.",
        reports_events: true,
        fields: "/// <summary>Invoked with a card's index as it lands.</summary>
public UnityEvent<int> landed = new UnityEvent<int>();
/// <summary>The cards in the order of the deal, and where each lands.</summary>
public Transform[] cards, places;",
        before: "motion.Count = cards.Length;\nif (motion.IsResting) return;",
        apply: "for (int i = 0; i < cards.Length; i++)
{
    Vector3 deck = transform.position, place = places[i].position;
    var path = Vector3.LerpUnclamped(deck, place, motion.Progress(i));
    cards[i].position = path + Vector3.up * (motion.Lift(i) / pixelsPerUnit);
    cards[i].localRotation = Quaternion.Euler(0f, 0f, -motion.Roll(i));
    if (motion.JustLandedAt(i)) landed.Invoke(i);
}",
        ..WORLD
    },
    Rig {
        key: "screen-transition",
        setup: "Put it on a canvas that outlives the scene. Have Covered load the next one, then Reveal.",
        delta: Some("Mathf.Min(Time.unscaledDeltaTime, 0.1f)"),
        fields: "/// <summary>It fills the screen.</summary>
public CanvasGroup curtain;
/// <summary>What zooms, if anything.</summary>
public Transform scene;",
        before: "// The long frame in which a scene loads must not skip the reveal.",
        apply: "curtain.alpha = motion.Coverage;
curtain.blocksRaycasts = motion.Coverage > 0f;
if (scene != null) scene.localScale = Vector3.one * motion.Scale;",
        ..MENU
    },
    Rig {
        key: "drawer",
        setup: "Put it on a sheet at the bottom of a canvas, placed where it shows.",
        fields: "/// <summary>It dims what is behind the sheet.</summary>
public CanvasGroup scrim;
private RectTransform sheet;
private Vector2 home;",
        start: "sheet = (RectTransform)transform;\nhome = sheet.anchoredPosition;",
        apply: "float below = sheet.rect.height * (1f - motion.Progress);
sheet.anchoredPosition = home - Vector2.up * below;
scrim.alpha = motion.Scrim;
scrim.blocksRaycasts = motion.Progress > 0.5f;",
        ..MENU
    },
];
