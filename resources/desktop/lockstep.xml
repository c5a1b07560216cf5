<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lockstep-lesson">
    <comment>Lockstep lesson</comment>
    <comment xml:lang="zh_CN">Lockstep 课件</comment>
    <sub-class-of type="application/json"/>
    <icon name="lockstep"/>
    <glob pattern="*.lockstep"/>
  </mime-type>
</mime-info>
