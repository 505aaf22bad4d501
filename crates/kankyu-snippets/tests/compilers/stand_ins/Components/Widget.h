// CoreMinimal.h has the whole stand-in for Unreal.
