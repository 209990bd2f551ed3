"""The descriptions from which all else follows: operations, datapaths, named cores and curves."""
