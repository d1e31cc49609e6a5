// Plays the bank example as the C example does: from the start, or on from a game that it saved.
// Usage: example.exe LEVEL steer|move REPLAY [SAVED]
using System;
using System.IO;
using LibPatrol;

static class Example
{
    static void GiveInputs(Encounter encounter, long tick, bool ownPhysics)
    {
        if (ownPhysics)
            encounter.MovePlayer(2 + tick / 30.0, 20, tick < 300 ? Loudness.Quiet : Loudness.Loud);
        else
            encounter.SteerPlayer(0.5, 0);

        if (tick == 60)
            encounter.MakeNoise(9, 9, 6);
        if (tick == 240)
            encounter.TakeItem(encounter.Find(EntityKind.Item, "Keycard"));
    }

    static void Print(Encounter encounter, Incident incident)
    {
        if (incident.Type == IncidentType.StateChange)
        {
            string state = encounter.GetStateName(incident.Guard, incident.ToState);
            string guard = encounter.GetName(EntityKind.Guard, incident.Guard);
            Console.WriteLine($"tick {incident.Tick}: {guard} is {state}");
        }
        else if (incident.Type == IncidentType.Take)
        {
            Console.WriteLine($"tick {incident.Tick}: took {encounter.GetName(EntityKind.Item, incident.Item)}");
        }
    }

    static void Main(string[] arguments)
    {
        using (Encounter encounter = Encounter.FromFile(arguments[0]))
        {
            encounter.StartRecording();
            if (arguments.Length > 3)
                encounter.Restore(File.ReadAllBytes(arguments[3]));

            var poses = new AgentPose[encounter.Level.GuardCount];
            while (encounter.Status.Outcome == Outcome.Running && encounter.Status.Tick < 600)
            {
                GiveInputs(encounter, encounter.Status.Tick + 1, arguments[1] == "move");
                int incidents = encounter.Step();
                for (int index = 0; index < incidents; ++index)
                    Print(encounter, encounter.GetIncident(index));
                encounter.GetGuardPoses(poses); // A game would draw these.
            }
            Console.WriteLine($"ticks {encounter.Status.Tick} hash {encounter.Hash:x16}");
            encounter.WriteReplay(arguments[2]);
        }
    }
}
