//! Paper cutouts that fold into cubes and boxes.
