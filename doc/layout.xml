<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage" visible="yes" title=""/>
    <tab type="pages" visible="yes" title="Manual" intro=""/>
    <tab type="modules" visible="yes" title="Reference" intro="Everything in battleship.h, by handle."/>
    <tab type="examples" visible="yes" title="" intro="Short programs, one idea each."/>
    <tab type="globals" visible="yes" title="Index" intro=""/>
  </navindex>

  <!-- A group starts with what it is for. -->
  <group>
    <detaileddescription title="Overview"/>
    <memberdecl>
      <classes visible="yes" title=""/>
      <typedefs title=""/>
      <functions title=""/>
      <enums title=""/>
      <defines title=""/>
    </memberdecl>
    <memberdef>
      <typedefs title=""/>
      <functions title=""/>
      <enums title=""/>
      <defines title=""/>
    </memberdef>
  </group>
</doxygenlayout>
