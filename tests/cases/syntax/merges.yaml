version: 1
include: [../common/complete.yaml]
x-small: &small {width: 10, height: 10}
x-broken: &broken {width: 0, refresh_rate: 30}
x-nested: &nested {<<: *small, id: 7}
displays:
  plain: *small
  own_key_wins: {width: 20, <<: [*broken, *small]}
  first_merge_wins: {<<: [*small, *broken]}
  nested: {<<: *nested}
