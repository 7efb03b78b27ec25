/* Written by hmic. Each value is the `uid` of an item or node, and is the same in every variant. */
#ifndef HMIC_IDS_CLUSTER_IDS_H
#define HMIC_IDS_CLUSTER_IDS_H

#define HMIC_CAMERA_GAUGE 0x5f36e52cu
#define HMIC_CAMERA_MODEL 0xa35799dfu
#define HMIC_DISPLAY_MODEL 0xdde764f3u
#define HMIC_DISPLAY_PANEL 0xa8dfc525u
#define HMIC_FONT_SANS 0xcafd56e7u
#define HMIC_IMAGE_WARNING 0x790e5a8au
#define HMIC_NODE_GAUGE_BAR 0xa420079eu
#define HMIC_NODE_GAUGE_MARK 0x4712d94fu
#define HMIC_PARAMETER_SPEED 0x74c109bbu
#define HMIC_PARAMETER_THEME 0xec921045u
#define HMIC_SCENE_GAUGE 0x27a06199u
#define HMIC_SCENE_MODEL 0xdbc11d6au
#define HMIC_TARGET_MAIN 0x8be23b1au
#define HMIC_TARGET_MODEL 0x601ce414u

#endif
