<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vedette">
    <comment>Vedette game</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.vedette.Vedette"/>
    <glob pattern="*.vedette"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x56454454"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
