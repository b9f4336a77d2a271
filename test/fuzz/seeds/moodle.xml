<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="multichoice">
<questiontext format="html">
<text><![CDATA[<p>Is this 10<sup>2</sup>?</p><img src="@@PLUGINFILE@@/a%20b.png" alt="A dog">]]></text>
<file name="a b.png" encoding="base64">AAAA</file>
</questiontext>
<generalfeedback><text>It barks.</text></generalfeedback>
<answer fraction="0"><text>&lt;p&gt;Cat&lt;/p&gt;</text><feedback><text>No.</text></feedback></answer>
<answer fraction="100"><text>Dog</text></answer>
</question>
<question type="truefalse">
<questiontext format="html"><text>&lt;pre&gt;x = 1&lt;/pre&gt;</text></questiontext>
<answer fraction="100"><text>true</text></answer>
<answer fraction="0"><text>false</text></answer>
</question>
<question type="shortanswer">
<questiontext format="plain_text"><text>A young dog?</text></questiontext>
<usecase>0</usecase>
<answer fraction="100"><text>pup*</text></answer>
</question>
<question type="numerical">
<questiontext><text>\[2 + 2\]?</text></questiontext>
<answer fraction="100"><text>4</text><tolerance>0</tolerance></answer>
</question>
</quiz>
