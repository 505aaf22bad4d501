static class Game
{
    static void Report(string what, float number) => System.Console.WriteLine($"{what} {(int)number}");

    public static float Play(float realDt)
    {
        var deal = new Easings.DealMotion();
        var flips = new[] { new Easings.FlipMotion(), new Easings.FlipMotion(), new Easings.FlipMotion() };
        var card = new Easings.ThrowMotion();
        var score = new Easings.ScoreMotion();
        var enemy = new Easings.HitMotion();
        var arrow = new Easings.TurnMotion();
        var screen = new Easings.TransitionMotion();
        var menu = new Easings.MenuMotion();
        float size = 1;
        int since = 0;
        arrow.Place(350);
        deal.Deal();

        for (int frame = 1; frame < 400; frame++)
        {
            since++;
            if (frame > 80 && frame <= 96) card.Drag(8 * (frame - 80), 4 * (frame - 80));

            enemy.Update(realDt);
            float dt = realDt * enemy.TimeScale;
            deal.Update(dt);
            score.Update(dt);
            arrow.Update(dt);
            card.Update(realDt);
            screen.Update(realDt);
            menu.Update(realDt);
            size = Easings.Hover(size, frame > 64 ? 1.1f : 1f, realDt);

            for (int index = 0; index < flips.Length; index++)
            {
                flips[index].Update(dt);
                if (deal.JustLandedAt(index))
                {
                    Report("dealt", since);
                    flips[index].ShowFace();
                }
                if (flips[index].JustSwapped && flips[index].IsFaceUp) Report("face", since);
            }
            if (frame == 80)
            {
                Report("hover", 1000 * size);
                card.Grab(0, 0);
            }
            if (frame == 96)
            {
                Report("column", card.Column);
                card.Release();
            }
            if (dt == 0 && enemy.Flash == 1) Report("stopped", since);
            if (card.JustLanded)
            {
                Report("x", card.X);
                enemy.Hit(1, 0);
                score.Add(250);
                arrow.FaceTowards(1, 1);
                since = 0;
            }
            if (arrow.JustFaced) Report("faced", since);
            if (score.JustArrived)
            {
                Report("score", score.Number);
                screen.Cover();
                since = 0;
            }
            if (screen.JustCovered)
            {
                Report("covered", since);
                screen.Reveal();
                since = 0;
            }
            if (screen.JustRevealed)
            {
                Report("revealed", since);
                menu.Open();
                since = 0;
            }
            if (menu.JustOpened) Report("opened", since);
        }
        return 0;
    }
}
