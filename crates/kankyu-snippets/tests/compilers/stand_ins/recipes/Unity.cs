// Stands in for what the components of recipes and timelines use of Unity. Unlike ../Unity.cs, it has three axes.
using System;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 up => new Vector2(0, 1);
        public static Vector2 right => new Vector2(1, 0);
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => a + b * -1;
        public static Vector2 operator *(Vector2 a, float size) => new Vector2(a.x * size, a.y * size);
        public static implicit operator Vector2(Vector3 a) => new Vector2(a.x, a.y);
        // As in Unity, vectors that are very near are equal.
        public static bool operator ==(Vector2 a, Vector2 b) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < 1e-10f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public override bool Equals(object other) => other is Vector2 b && x == b.x && y == b.y;
        public override int GetHashCode() => x.GetHashCode();
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 up => new Vector3(0, 1);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float size) => new Vector3(a.x * size, a.y * size, a.z * size);
        public static Vector3 operator /(Vector3 a, float size) => a * (1 / size);
        public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a * (1 - t) + b * t;
    }

    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { eulerAngles = new Vector3(x, y, z) };
    }

    public class Transform
    {
        public Vector3 position, localPosition, localScale = Vector3.one;
        public Quaternion rotation, localRotation;
        public Transform parent;

        // The one other component on its object, if any.
        public object Beside;

        public bool TryGetComponent<T>(out T component) where T : class => (component = Beside as T) != null;
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b) { this.r = r; this.g = g; this.b = b; a = 1; }
        public static Color white => new Color(1, 1, 1);
        public static Color red => new Color(1, 0, 0);
        public static Color Lerp(Color from, Color to, float t) => new Color(
            from.r + (to.r - from.r) * Mathf.Clamp01(t),
            from.g + (to.g - from.g) * Mathf.Clamp01(t),
            from.b + (to.b - from.b) * Mathf.Clamp01(t));
    }

    public class SpriteRenderer : Component { public Color color = Color.white; }

    public struct Rect { public float height; }

    public class RectTransform : Transform
    {
        public Vector2 anchoredPosition;
        public Rect rect = new Rect { height = 100 };
    }

    public class Camera { }

    public static class RectTransformUtility
    {
        // The canvas is drawn at twice its size.
        public static bool ScreenPointToLocalPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector2 localPoint)
        {
            localPoint = screenPoint * 0.5f;
            return true;
        }
    }

    public class GameObject
    {
        public bool activeSelf = true;
        public void SetActive(bool value) => activeSelf = value;
    }

    public class Component { public readonly Transform transform = new RectTransform(); }

    public class CanvasGroup : Component
    {
        public float alpha = 1;
        public bool blocksRaycasts = true;
    }

    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }

    public static class Time { public static float deltaTime, unscaledDeltaTime, timeScale = 1; }

    public class MonoBehaviour : Component
    {
        public readonly CanvasGroup Group = new CanvasGroup();

        // Only a component that was asked for is there.
        public T GetComponent<T>() where T : class => GetType().IsDefined(typeof(RequireComponent)) ? Group as T : null;

        private bool hasStarted;

        // Awake and OnEnable run inside Instantiate, so before its caller can place the object.
        public static T Instantiate<T>() where T : MonoBehaviour, new()
        {
            var it = new T();
            it.Send("Awake");
            it.Send("OnEnable");
            return it;
        }

        // What the engine does in a frame, while the game runs at this speed.
        public void Frame(float seconds, float timeScale)
        {
            if (!hasStarted) Send("Start");
            hasStarted = true;
            Time.unscaledDeltaTime = seconds;
            Time.deltaTime = seconds * timeScale;
            Send("Update");
            Send("LateUpdate");
        }

        public void Disable() => Send("OnDisable");

        private void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance)?.Invoke(this, null);
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent
    {
        private Action listeners = () => { };
        public void AddListener(Action listener) => listeners += listener;
        public void Invoke() => listeners();
    }

    public class UnityEvent<T>
    {
        private Action<T> listeners = _ => { };
        public void AddListener(Action<T> listener) => listeners += listener;
        public void Invoke(T argument) => listeners(argument);
    }
}

namespace UnityEngine.EventSystems
{
    public class PointerEventData
    {
        public Vector2 position;
        public Camera pressEventCamera => null;
    }

    public interface IPointerDownHandler { void OnPointerDown(PointerEventData eventData); }

    public interface IDragHandler { void OnDrag(PointerEventData eventData); }

    public interface IPointerUpHandler { void OnPointerUp(PointerEventData eventData); }
}

namespace TMPro
{
    public class TMP_Text { public string text = ""; }
}

namespace UnityEngine.UI
{
    public class Graphic : Component { public Color color = Color.white; }

    public class Image : Graphic { public float fillAmount = 1; }
}
