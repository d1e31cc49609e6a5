<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-patrol-level+json">
    <comment>Patrol Editor level</comment>
    <comment xml:lang="zh_CN">巡逻编辑器关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="patrol-editor"/>
    <glob pattern="*.patrol.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-patrol-replay+json">
    <comment>Patrol Editor replay</comment>
    <comment xml:lang="zh_CN">巡逻编辑器回放</comment>
    <sub-class-of type="application/json"/>
    <icon name="patrol-editor"/>
    <glob pattern="*.replay.json" weight="60"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;patrol-replay&quot;"/>
    </magic>
  </mime-type>
</mime-info>
