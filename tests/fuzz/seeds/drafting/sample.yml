load: 1.0
on: null
disks: [{gib: 1, label: "{{ a }}"}, {gib: 2}]
owner: {id: 1}
