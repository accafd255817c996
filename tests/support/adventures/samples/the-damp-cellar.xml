<?xml version="1.0"?>
<!DOCTYPE quest PUBLIC
"-//org.lightless//HeroScribe Quest 1.4//EN"
"http://lightless.org/files/xml/quest-1.4.dtd">

<quest name="The Damp Cellar" region="Europe" version="1.0" width="1" height="1">
<board>
<dark left="1" top="1" width="26" height="1" />
<dark left="1" top="2" width="1" height="8" />
<dark left="10" top="2" width="17" height="8" />
<dark left="1" top="10" width="26" height="10" />
<object id="Stairway" left="7.0" top="2.0" rotation="downward" zorder="0.0" />
<object id="Door" left="5.0" top="2.0" rotation="rightward" zorder="0.0" />
<object id="Goblin" left="5.0" top="2.0" rotation="downward" zorder="0.0" />
<object id="Cupboard" left="2.0" top="2.0" rotation="rightward" zorder="0.0" />
<object id="Door" left="4.0" top="4.0" rotation="downward" zorder="0.0" />
<object id="PitTrap" left="4.0" top="6.0" rotation="downward" zorder="0.0" />
<object id="Table" left="2.0" top="8.0" rotation="downward" zorder="0.0" />
<object id="SingleBlockedSquare" left="2.0" top="5.0" rotation="downward" zorder="0.0" />
<object id="SecretDoor" left="5.0" top="7.0" rotation="leftward" zorder="0.0" />
<object id="Fimir" left="8.0" top="7.0" rotation="downward" zorder="0.0" />
<object id="TreasureChest" left="9.0" top="9.0" rotation="upward" zorder="0.0" />
<object id="LetterA" left="8.0" top="9.0" rotation="downward" zorder="0.0" />
</board>
<speech>
Something under the Crooked Kettle has been drinking
the cider and leaving wet footprints on the ceiling.
The landlady offers supper and a bed to whoever
shows it out.
</speech>
<note>A  The chest holds the café’s last dry cheese and 30 gold coins.</note>
<note>Wandering Monster in this quest: Goblin</note>
</quest>
