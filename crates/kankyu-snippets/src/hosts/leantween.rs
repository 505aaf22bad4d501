use super::Host;
use super::unity::UNITY;

pub(super) const LEANTWEEN: Host = Host {
    key: "leantween",
    title: "Unity with LeanTween",
    engine: "leantween",
    call: |builtin| {
        let setters = builtin.each(".set{Name}({value})");
        format!(".setEase({}){setters}", builtin.name).into()
    },
    builtin: "tweenId = LeanTween.{method}, Duration)\n    {timing}\n    {call}.id;",
    custom: "{type} start = {value};
tweenId = LeanTween.value(gameObject, 0f, 1f, Duration)
    {timing}
    .setOnUpdate((float t) =>
    {
        float eased = {function}(t);
        {value} = {lerp}(start, goal, eased);
    }).id;",
    example: "public class Mover : MonoBehaviour
{
    private const float Duration = {seconds};

    {field}
    private int tweenId = -1;

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        LeanTween.cancel(tweenId);
        {ease}
    }
}",
    timing: ".setDelay({delay}){?delay}
.setLoopClamp(){?repeat}
.setLoopPingPong(){?yoyo}",
    parts: &[
        (
            "method",
            "move(gameObject, goal{?move}
scale(gameObject, goal{?scale}
rotate(gameObject, goal.eulerAngles{?rotate}
alphaCanvas(group, goal{?fade}",
        ),
        ("state", "private int tweenId = -1;"),
        ("playing", "LeanTween.isTweening(tweenId)"),
        (
            "run",
            "LeanTween.cancel(tweenId);
tweenId = LeanTween.value(gameObject, 0f, 1f, Duration)
    {timing}
    .setOnUpdate((float progress) => Show(progress)).id;",
        ),
        ("update", ""),
    ],
    ..UNITY
};
