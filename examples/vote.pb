META
key;value
description;A "made-up" vote; for the docs and the tests
num_projects;5
num_votes;4
budget;10000
vote_type;approval
PROJECTS
project_id;cost;votes;name;category
1;6000;3;Playground;youth
2;2500;2;Benches;public space
3;4000;3;"Trees; Mill Lane";environment,public space
4;3500;2;Bike racks;transport
5;1000;1;Book box;youth,culture
VOTES
voter_id;vote
1;1,2,3
2;1,3,4
3;1,2,5
4;3,4
