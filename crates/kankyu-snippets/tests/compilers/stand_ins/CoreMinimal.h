// Stands in for what the usage examples use of Unreal, in floats.
#pragma once
#include <cmath>

struct FVector {
    float X = 0.0f, Y = 0.0f, Z = 0.0f;
    static const FVector XAxisVector, ZAxisVector;
    FVector() = default;
    explicit FVector(float All) : X(All), Y(All), Z(All) {}
    FVector(float InX, float InY, float InZ) : X(InX), Y(InY), Z(InZ) {}
    FVector operator+(const FVector& B) const { return {X + B.X, Y + B.Y, Z + B.Z}; }
    FVector operator*(float By) const { return {X * By, Y * By, Z * By}; }
};
const FVector FVector::XAxisVector(1.0f, 0.0f, 0.0f), FVector::ZAxisVector(0.0f, 0.0f, 1.0f);

// It only pitches, from X towards Z. Between two of them, it takes the short way.
struct FQuat {
    float Pitch;
    FQuat operator*(const FQuat& B) const { return {Pitch + B.Pitch}; }
    static FQuat Slerp(const FQuat& A, const FQuat& B, float T) {
        return {A.Pitch + std::remainder(B.Pitch - A.Pitch, 360.0f) * T};
    }
};

struct FRotator {
    float Pitch = 0.0f;
    FRotator() = default;
    FRotator(float InPitch, float, float) : Pitch(InPitch) {}
    FRotator operator+(const FRotator& B) const { return {Pitch + B.Pitch, 0.0f, 0.0f}; }
    FRotator operator-(const FRotator& B) const { return {Pitch - B.Pitch, 0.0f, 0.0f}; }
    FRotator operator*(float By) const { return {Pitch * By, 0.0f, 0.0f}; }
    FQuat Quaternion() const { return {Pitch}; }
};

struct FMath {
    template <typename T>
    static T Lerp(const T& A, const T& B, float Alpha) { return A * (1.0f - Alpha) + B * Alpha; }
    // One type is deduced from the first four arguments. Small steps stand in for its closed form.
    template <class T>
    static void SpringDamper(T& Value, T& Rate, const T& Target, const T& TargetRate,
                             const float DeltaTime, const float Frequency, const float Ratio) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdouble-promotion"
        const float W = 6.2831853f * Frequency, Step = DeltaTime / 100.0f;
        for (int Count = 0; Count < 100; ++Count) {
            const T Pull = (Target + Value * -1.0f) * (W * W);
            Rate = Rate + (Pull + (TargetRate + Rate * -1.0f) * (2.0f * Ratio * W)) * Step;
            Value = Value + Rate * Step;
        }
#pragma GCC diagnostic pop
    }
    static float Clamp(float X, float Low, float High) { return std::fmin(std::fmax(X, Low), High); }
    static float Max(float A, float B) { return std::fmax(A, B); }
    static float Fmod(float A, float B) { return std::fmod(A, B); }
};

namespace EEasingFunc {
enum Type { EaseOut };
}

struct UKismetMathLibrary {
    static float Ease(float A, float B, float Alpha, EEasingFunc::Type, float BlendExp = 2.0f) {
        return FMath::Lerp(A, B, 1.0f - std::pow(1.0f - Alpha, BlendExp));
    }
};

struct AActor {
    FVector Location, Scale{1.0f};
    FQuat Rotation{0.0f};
    FVector GetActorLocation() const { return Location; }
    FVector GetActorScale3D() const { return Scale; }
    FQuat GetActorQuat() const { return Rotation; }
    FRotator GetActorRotation() const { return {std::remainder(Rotation.Pitch, 360.0f), 0.0f, 0.0f}; }
    void SetActorRotation(const FRotator& Value) { Rotation = Value.Quaternion(); }
    void SetActorLocation(const FVector& Value) { Location = Value; }
    void SetActorScale3D(const FVector& Value) { Scale = Value; }
    void SetActorRotation(const FQuat& Value) { Rotation = Value; }
};

struct UWidget {
    float Opacity = 1.0f;
    float GetRenderOpacity() const { return Opacity; }
    void SetRenderOpacity(float Value) { Opacity = Value; }
};

// Serves the example of any property.
struct FAnyTarget : AActor, UWidget {};
