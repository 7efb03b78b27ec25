version: 1
include: [../../common/complete.yaml, art/images.yaml]
variants:
  other: {images: {logo: {file: ../../common/holed.png}}}
